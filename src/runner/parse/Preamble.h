// Headers that files with the same flags share, parsed once.

#pragma once

#include "runner/parse/PreambleProtocol.h"
#include "support/Socket.h"
#include <atomic>
#include <memory>

namespace lifecycle {

/// A process that has parsed the headers and is paused in mid-parse. It forks
/// for each source, and the child continues the parse. A precompiled header
/// would have to be written, and then largely read back for every source.
class Preamble {
public:
  /// Starts an empty preamble with the flags of \p Work. Returns null if Clang
  /// cannot start with them.
  static std::shared_ptr<Preamble>
  start(const Job &Work, const LibraryHints &Hints, const Workspace &Project);
  /// Builds a preamble of \p Headers on \p Below; null if they do not parse.
  static std::shared_ptr<Preamble> extend(std::shared_ptr<Preamble> Below,
                                          const Continuation &Headers);
  ~Preamble();

  Reply parse(const std::string &File, const LibraryHints &Hints);

  /// Whether it and those under it have each saved more parses than they have
  /// wasted.
  bool paysOff() const {
    // The first few sources may be exceptions, and all tiers above depend on
    // it.
    constexpr unsigned Spare = 5;
    return Misfits <= Fits + Spare && (!Below || Below->paysOff());
  }
  /// The highest preamble under this one whose tier is below \p Unfit, or null.
  Preamble *below(unsigned Unfit = ~0U) const;

private:
  /// Makes the process fork, and returns the connection to the child.
  Socket branch(const Continuation &With) const;

  /// How many preambles lie below it.
  unsigned Tier = 0;
  std::shared_ptr<Preamble> Below;
  Socket Connection;
  /// The process id, if the process is a direct child of this one.
  int Process = 0;
  std::atomic<unsigned> Fits = 0;
  std::atomic<unsigned> Misfits = 0;
};

} // namespace lifecycle
