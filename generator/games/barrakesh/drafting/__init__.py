"""Drafting whatever a map lacks. `drafter` calls the steps in order.

1. `reading` turns the user's files into what is `given`.
2. `town_choice` settles the towns, with `town_names` to match spellings and `locating` for
   coordinates.
3. `land` finds or invents the terrain, and `land_features` writes it as GeoJSON.
4. `routes_and_goals` completes the `map_draft`, with `pricing`. `route_choice` and `doubles`
   weigh the `ways` between towns, and which of those are `hubs`.
5. `balancing` has bots tune it.
"""
