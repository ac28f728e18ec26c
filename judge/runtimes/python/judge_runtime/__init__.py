"""Runs a Python solution. Start-up time counts, so modules import as little as they can."""
