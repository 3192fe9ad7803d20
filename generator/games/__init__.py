"""Each game in a folder of its own, the contract that they meet, and the list of them."""
