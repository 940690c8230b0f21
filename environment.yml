name: tabletop-tutor
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - anywidget>=0.9.18
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jupyterlab>=4.3
  - networkx>=3.4
  - platformdirs>=4.3
  - plotly>=6.1
  - pydantic>=2.11
  - pyyaml>=6.0
  - typer>=0.16
  - voila>=0.5.8
  - hypothesis
  - nbval
  - pytest
  - shapely
  - pip
  # The checkout itself, and with it what conda-forge lacks: fsrs, htpy, icepool and Playwright for Python.
  - pip:
      - -e .[test]
