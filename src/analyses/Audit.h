// Fills the ledger of one subject.
#pragma once

#include "analyses/Contract.h"
#include "model/Ledger.h"

namespace lifecycle {

/// Where one fault breaks several obligations, only the first of these has it:
/// able to finish, ended, awaited, ordered, outlived.
Ledger audit(SubjectModel &Model, Contracts &Terms);

} // namespace lifecycle
