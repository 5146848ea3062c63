// Seeded programs with known faults, each of which can be written in many ways.
#pragma once

#include "support/ScratchProject.h"
#include <random>

namespace lifecycle::test {

/// What may vary without changing the meaning.
struct Spelling {
  enum Home : uint8_t { InPlace, Method, FreeFunction };
  /// Zero keeps the plain names, and the plain order.
  unsigned NameSeed = 0;
  unsigned OrderSeed = 0;
  Home Stops = InPlace;
  bool HelpersInAnotherFile = false;
};

/// A class with several threads, each of which uses a socket of its own.
class Service {
public:
  explicit Service(unsigned Seed);

  ProjectContents write(const Spelling &Way) const;
  /// "CHECK 'MEMBER'" for each fault.
  std::vector<std::string> faults(const Spelling &Way) const;

private:
  /// For each thread, an index into the table of shutdowns.
  std::vector<size_t> Shutdowns;
};

} // namespace lifecycle::test
