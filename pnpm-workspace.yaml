packages:
  - packages/*
  - docs
  - test

overrides:
  knip>strip-json-comments: 5.0.3
