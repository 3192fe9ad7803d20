# Two players need six goals, and four need twelve.
goals:
  - {between: [Aeria, Eridania], points: 5}
  - {between: [Eridania, Amazonis], points: 5}
  - {between: [Amazonis, Tempe], points: 5}
  - {between: [Tempe, Aeria], points: 5}
  - {between: [Aeria, Amazonis], points: 10}
  - {between: [Eridania, Tempe], points: 10}
