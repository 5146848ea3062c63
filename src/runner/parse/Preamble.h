// Headers that files with the same flags share, parsed once.

#pragma once

#include "runner/parse/PreambleProtocol.h"
#include "support/Socket.h"
#include <atomic>
#include <memory>

namespace lifecycle {

/// A process that has parsed the headers, and waits in the middle of its parse.
/// For each source it forks, and the copy reads on. A precompiled header would
/// have to be written, and then read back in great part for every source.
class Preamble {
public:
  /// One with no headers yet, for the flags of \p Work. Null if Clang cannot
  /// begin so.
  static std::shared_ptr<Preamble>
  start(const Job &Work, const LibraryHints &Hints, const Workspace &Project);
  /// \p Below and \p Headers. Null if those do not parse there.
  static std::shared_ptr<Preamble> extend(std::shared_ptr<Preamble> Below,
                                          const Continuation &Headers);
  ~Preamble();

  Reply parse(const std::string &File, const LibraryHints &Hints);

  /// Whether it has saved more parses than it has wasted.
  bool paysOff() const { return Misfits <= Fits + 1; }
  /// The highest preamble under this one whose tier is below \p Unfit, or null.
  Preamble *below(unsigned Unfit = ~0U) const;

private:
  /// Has the process fork, and returns the connection to the copy.
  Socket branch(const Continuation &With) const;

  /// How many preambles lie below it.
  unsigned Tier = 0;
  std::shared_ptr<Preamble> Below;
  Socket Connection;
  /// Set if the process is this one's own child.
  int Process = 0;
  std::atomic<unsigned> Fits = 0;
  std::atomic<unsigned> Misfits = 0;
};

} // namespace lifecycle
