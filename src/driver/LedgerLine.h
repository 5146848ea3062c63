// One entry of a ledger, in words.
#pragma once

#include "facts/Facts.h"
#include <string>

namespace lifecycle {

class Ledger;
class SubjectModel;

struct LedgerLine {
  Location At;
  StringRef Subject;
  std::string Resource;
  StringRef Obligation;
  StringRef Verdict;
  /// For a doubt, it begins with the reason's name.
  std::string Detail;
  Location Evidence;
};

/// The entries, then a line for each bound that cut the analysis short.
std::vector<LedgerLine> spellOut(const SubjectModel &Model, const Ledger &Book);

} // namespace lifecycle
