// What a path has to know of code in order to go on after it unfollowed.
#pragma once

#include "analyses/Slice.h"

namespace lifecycle {

struct Bypass {
  /// The guards that the code may change.
  llvm::SmallSetVector<const void *, 4> Changed;
  /// It acts on the handle, overwrites it, or destroys the subject.
  bool IsBarred = false;
  /// Other threads get time to write.
  bool Sleeps = false;
  /// It may leave by a return, a break or a goto.
  bool Jumps = false;
  /// It may throw, or end the program.
  bool Unwinds = false;

  void add(const Bypass &Other);
};

class Bypasses {
public:
  Bypasses(const Resource &R, const Slice &Relevant)
      : R(R), Relevant(Relevant) {}

  Bypass of(llvm::ArrayRef<Item> Code);
  Bypass of(const Region &Code);

private:
  Bypass of(const Event &Done) const;

  const Resource &R;
  const Slice &Relevant;
  llvm::DenseMap<const Region *, Bypass> Known;
};

} // namespace lifecycle
