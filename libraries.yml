# What the server links. It is apart from the toolchain, so that changing a library rebuilds only what uses it.
name: tinkeryard-libraries
channels:
  - conda-forge
dependencies:
  # Later builds bring 41 MB of ICU with them.
  - libsqlite=3.53.4=h0c1763c_0
  - libsodium=1.0.22
  - inja=3.5.0
  - brotli=1.2
  - libpq=18.6
  - libutf8proc=2.11
  - zlib=1.3
