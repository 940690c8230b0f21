"""Rules, rulings and their graph, and the reading of every YAML file."""
