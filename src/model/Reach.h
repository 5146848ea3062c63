// The access paths that code can reach, once it is given one of them.
#pragma once

#include "memory/AccessPath.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

using AccessPathSet = llvm::SmallSetVector<const AccessPath *, 4>;

/// One route from an escaped access path to a target.
struct Route {
  /// The last member on the route. Null if there is none, which means that the
  /// receiving code has the target itself.
  const AccessPath *Member = nullptr;
  /// The object containing the target that the route enters, maybe via a link.
  const AccessPath *Entered = nullptr;
};

/// The last member on the path to \p P that lies below \p Top, or null.
const AccessPath *lastMember(const AccessPath &P,
                             const AccessPath *Top = nullptr);

/// Computes reachability through subobjects and links, and caches the results.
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
