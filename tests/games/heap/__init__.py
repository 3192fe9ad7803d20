"""Heap: the smallest game that meets the contract. docs/architecture.md walks through it."""
