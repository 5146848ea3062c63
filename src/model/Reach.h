// The access paths that code can reach, once it is given one of them.
#pragma once

#include "memory/AccessPath.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

using AccessPathSet = llvm::SmallSetVector<const AccessPath *, 4>;

/// One way from an access path that was given out to a target.
struct Route {
  /// The member through which the target is finally named. Null if there is no
  /// member on the way, so that the holder has the target itself.
  const AccessPath *Member = nullptr;
  /// The object around the target that the way enters, perhaps through a link.
  const AccessPath *Entered = nullptr;
};

/// The last member on the path to \p P that lies below \p Top, or null.
const AccessPath *lastMember(const AccessPath &P,
                             const AccessPath *Top = nullptr);

/// Follows parts and links, and remembers what it found.
class Reach {
public:
  llvm::SmallVector<Route, 1> routes(const AccessPath &Given,
                                     const AccessPath &Target);

  /// \p Given, and the objects that it links to.
  AccessPathSet objectsFrom(const AccessPath &Given);
  /// Every access path that has a route from \p Given.
  AccessPathSet placesFrom(const AccessPath &Given);

private:
  /// Each object that is linked to, and the access path that holds the link.
  using Links = std::vector<std::pair<const AccessPath *, const AccessPath *>>;
  const Links &linksUnder(const AccessPath &Given);

  llvm::DenseMap<const AccessPath *, Links> Known;
};

} // namespace lifecycle
