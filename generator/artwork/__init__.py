"""A game's content in; its boards, slips and cards out, as scenes on sheets."""
