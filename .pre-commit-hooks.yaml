- id: lifecycle-tidy
  name: lifecycle-tidy
  description: Finds C and C++ services which do not shut down cleanly.
  entry: hooks/lifecycle-tidy
  language: script
  files: \.(c|C|cc|cpp|cxx|c\+\+|H|h|hh|hpp|hxx|h\+\+|inl|ipp|tcc|tpp)$
  # Each process reads the whole program, and uses every core by itself.
  require_serial: true
