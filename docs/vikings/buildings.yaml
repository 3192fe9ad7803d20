buildings:
  dome: {any: 2, max_cards: 2}
  territory: {any: 4, max_cards: 4}

  towers:
    red: {iron: 2, wool: 2}
    blue: {fish: 2, wool: 2}
    green: {timber: 2, fish: 2}
    yellow: {iron: 2, fish: 2}
    black: {timber: 2, mead: 2}
    light blue: {fish: 2, mead: 2}
    orange: {iron: 2, timber: 2}
    purple: {mead: 2, iron: 2}
    clear: {wool: 2, mead: 2}
    white: {timber: 2, wool: 2}
