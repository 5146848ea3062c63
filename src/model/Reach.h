// What code can get at, once it is given a place.
#pragma once

#include "memory/Place.h"
#include "llvm/ADT/SetVector.h"

namespace lifecycle {

using PlaceSet = llvm::SmallSetVector<const Place *, 4>;

/// One way from a place that was given out to a target.
struct Route {
  /// The member through which the target is finally named. Null if there is no
  /// member on the way, so that the holder has the target itself.
  const Place *Member = nullptr;
  /// The object around the target that the way enters, perhaps through a link.
  const Place *Entered = nullptr;
};

/// The last member on the path to \p P that lies below \p Top, or null.
const Place *lastMember(const Place &P, const Place *Top = nullptr);

/// Follows parts and links, and remembers what it found.
class Reach {
public:
  llvm::SmallVector<Route, 1> routes(const Place &Given, const Place &Target);

  /// \p Given, and the objects that it links to.
  PlaceSet objectsFrom(const Place &Given);
  /// Every place that has a route from \p Given.
  PlaceSet placesFrom(const Place &Given);

private:
  /// Each object that is linked to, and the place that holds the link.
  using Links = std::vector<std::pair<const Place *, const Place *>>;
  const Links &linksUnder(const Place &Given);

  llvm::DenseMap<const Place *, Links> Known;
};

} // namespace lifecycle
