name: tabletop-tutor
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  - anywidget>=0.9.18
  - ipykernel>=6.29
  - ipywidgets>=8.1
  - jupyter_server>=2.14
  - jupyterlab>=4.3
  - networkx>=3.4
  - nodejs>=20  # for `tutor site`
  - platformdirs>=4.3
  - plotly>=6.1
  - pydantic>=2.11
  - pyyaml>=6.0
  - traitlets>=5.14
  - typer>=0.26
  - voila>=0.5.8
  - hypothesis
  - nbval
  - pytest
  - reportlab
  - shapely
  - pip
  # The checkout itself, and with it the rest of what it needs.
  - pip:
      - -e .[test]
