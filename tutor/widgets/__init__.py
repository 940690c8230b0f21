"""The app and its screens. Only this layer imports ipywidgets."""
