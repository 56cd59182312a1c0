"""The operator's page: its door in the Rasa process, and the process that stands behind it."""
