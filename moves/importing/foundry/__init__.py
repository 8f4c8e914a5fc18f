"""Reads the items and sheet configs of Foundry VTT."""
