# Everything that Ladders builds with, without root:
#   conda env create -f environment.yml && conda activate ladders
name: ladders
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake
  - ninja
  - pkg-config
  - libflint >=3
  - libhwy
  - eigen
  - cli11
  - fmt
  - tomlplusplus
  - nlohmann_json
  - libboost-headers
  - libutf8proc
  - cairo
  - pango
  - glib
  - gdk-pixbuf
  - libgd
  - libexif
  - libjpeg-turbo
  - cpp-httplib
  - fonts-conda-forge
  - font-ttf-noto
  - font-ttf-noto-cjk
  - font-ttf-noto-emoji
  # The single page
  - esbuild
  # The Python module
  - python >=3.10
  - pybind11
  - scikit-build-core
  - pip
  - numpy >=1.21
  - scipy >=1.8
  # The tests
  - gtest
  - gmock
  - pytest
  - pandas
  - pillow
  - selenium
  - nbclient
  - ipykernel
