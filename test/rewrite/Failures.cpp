#include "rewrite/Failures.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <stdexcept>
#include <tuple>

namespace lifecycle::test {

constexpr llvm::StringLiteral TableHeading = "rewrite\tcase\tcheck\tfinding";

bool Failure::operator<(const Failure &Other) const {
  return std::tie(Rewrite, Case, Check, Change) <
         std::tie(Other.Rewrite, Other.Case, Other.Check, Other.Change);
}

std::map<std::string, std::string>
changesByCheck(const std::vector<Expectation> &Labels, const EditedText &Text,
               std::vector<Finding> Found) {
  // A finding in added declarations can meet any label, so it comes last.
  llvm::partition(Found, [&](const Finding &F) {
    return !Text.isAdded(F.Warning.Line, F.Warning.Column);
  });
  std::map<std::string, int> Surplus;
  for (const Expectation &Label : Labels) {
    if (Label.Check.empty())
      continue;
    const auto Match = llvm::find_if(Found, [&](const Finding &F) {
      return F.Check == Label.Check &&
             Text.comesFrom(F.Warning.Line, F.Warning.Column, Label.Line);
    });
    if (Match == Found.end())
      --Surplus[Label.Check];
    else
      Found.erase(Match);
  }
  for (const Finding &Unexpected : Found)
    ++Surplus[Unexpected.Check];

  std::map<std::string, std::string> Changes;
  for (const auto &[Check, Count] : Surplus)
    Changes[llvm::StringRef(Check).split('-').second.str()] =
        Count == 0 ? "moved" : (Count < 0 ? "lost" : "new");
  return Changes;
}

Failures parseFailures(llvm::StringRef Table) {
  Failures Rows;
  for (const llvm::StringRef Line : llvm::split(Table, '\n')) {
    if (Line.empty() || Line == TableHeading)
      continue;
    llvm::SmallVector<llvm::StringRef> Cells;
    Line.split(Cells, '\t');
    if (Cells.size() != 4)
      throw std::runtime_error("not four cells: " + Line.str());
    Rows.insert(
        {Cells[0].str(), Cells[1].str(), Cells[2].str(), Cells[3].str()});
  }
  return Rows;
}

std::string formatFailures(const Failures &Rows) {
  std::string Table = TableHeading.str() + "\n";
  for (const Failure &Row : Rows)
    Table += toString(Row) + "\n";
  return Table;
}

std::string toString(const Failure &Row) {
  return Row.Rewrite + "\t" + Row.Case + "\t" + Row.Check + "\t" + Row.Change;
}

} // namespace lifecycle::test
