// The assumptions under which the analysis reports no finding.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <cstdint>

namespace lifecycle {

/// Each of these is usually true, but the code does not prove it. A resource
/// whose verdict depends on one is undecided, and never clean.
/// test/cases/assumptions has examples.
enum class Assumption : uint8_t {
  /// Waiting for a notification from the work counts as waiting for its end.
  ///
  ///   std::thread([this] { work(); done_ = true; }).detach();
  ///   ...
  ///   while (!done_) sleep(1);
  HandshakeEndsWork,

  /// Work whose code is partly unseen tests the flag that the shutdown sets.
  ///
  ///   worker_ = std::thread([this] { unseenLoop(this); });
  ///   ...
  ///   stopping_ = true;
  UnseenWorkTestsFlag,

  /// Code joins work that is not known to end by itself. Something that is not
  /// seen, such as a signal or a peer, stops that work.
  ///
  ///   std::thread server([&] { loop.run(); });
  ///   server.join();
  JoinedWorkIsStopped,

  /// An object of unknown dynamic type has the type that ends the resource.
  ///
  ///   Transport *transport_; // One of several subclasses.
  ///   ...
  ///   transport_->shutDown();
  ObjectHasGuessedClass,

  /// A resource ended only on an error path is otherwise left to process exit.
  ///
  ///   fd_ = socket(...);
  ///   if (bind(fd_, ...) != 0)
  ///     return close(fd_), false;
  OnlyErrorPathEnds,

  /// Code beyond the limits of the analysis does not change the verdict. Only a
  /// class with tens of thousands of statements reaches those limits.
  NothingBeyondLimits,

  /// A read returns if it is not repeated, or if it is from a descriptor that
  /// the owner did not open.
  ///
  ///   worker_ = std::thread([this] { recv(fd_, reply, size, 0); });
  ///   ...
  ///   worker_.join();
  PeerAnswers,

  /// A write, a signal or a change of mode acts on the descriptor that the work
  /// is blocked on.
  ///
  ///   while (on_) epoll_wait(set_, ..., -1); // In the thread.
  ///   ...
  ///   on_ = false; write(event_, &one, 8); worker_.join();
  WakeUpReachesSleeper,

  /// A wait that the shutdown does not try to end is ended by another thread.
  ///
  ///   worker_ = std::thread([this] { sem_wait(&go_); work(); });
  ///   ...
  ///   void release() { sem_post(&go_); }
  OtherThreadAnswers,
};

struct AssumptionWording {
  /// The statement that is assumed to be true.
  llvm::StringLiteral Claim;
  /// The code change that would make the assumption unnecessary.
  llvm::StringLiteral Remedy;
};

inline AssumptionWording wordingOf(Assumption Made) {
  static constexpr AssumptionWording Table[] = {
      {"the shutdown is taken to wait for it by a flag, a count or a semaphore",
       "keep its handle, and join it"},
      {"code that is not seen is taken to test the stop flag",
       "add the source of that code to the compilation database"},
      {"it is joined, so something else is taken to stop it",
       "stop it before the join"},
      {"it is ended only if the object has the class that was guessed",
       "end it in a function that is not virtual"},
      {"only an error path ends it",
       "end it on the way out of a successful run too"},
      {"its owner has more code than the analysis follows",
       "move it into a smaller class of its own"},
      {"this call is taken to return by itself",
       "give the call a time limit, or shut its descriptor down before the "
       "join"},
      {"this call is taken to act on the descriptor that the work sleeps on",
       "give the work's call a time limit"},
      {"another thread is taken to end this wait",
       "wake the work in the shutdown, or give the wait a time limit"},
  };
  static_assert(std::size(Table) ==
                static_cast<size_t>(Assumption::OtherThreadAnswers) + 1);
  return Table[static_cast<size_t>(Made)];
}

} // namespace lifecycle
