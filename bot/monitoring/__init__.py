"""Logs, metrics and reports about a process's health."""
