name: fieldscope
channels:
  - conda-forge
dependencies:
  - verilator=5.052
  - emscripten=4.0.9
  - yosys=0.69
