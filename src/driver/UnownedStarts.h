// Counts the starts that no subject answers for, so that none is left out.
#pragma once

#include "driver/Account.h"
#include "llvm/ADT/ArrayRef.h"

namespace lifecycle {

struct StartSite;

/// An account, in which they are undecided, for each function with \p Sites
/// that none of \p Owners has to end.
std::vector<Account> accountForUnowned(llvm::ArrayRef<StartSite> Sites,
                                       llvm::ArrayRef<Account> Owners);

} // namespace lifecycle
