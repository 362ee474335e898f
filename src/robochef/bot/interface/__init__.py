"""Laying messages out within Discord's limits, their controls, and answering interactions."""
