// One entry of a result table, in words.
#pragma once

#include "facts/Facts.h"
#include <string>

namespace lifecycle {

class ResultTable;
class RootModel;

struct ResultLine {
  Location At;
  StringRef Root;
  std::string Resource;
  StringRef Obligation;
  StringRef Verdict;
  /// For a doubt, it begins with the reason's name.
  std::string Detail;
  Location Evidence;
};

/// The entries, then a line for each bound that cut the analysis short.
std::vector<ResultLine> spellOut(const RootModel &Model,
                                 const ResultTable &Results);

} // namespace lifecycle
