#include "runner/project/ShareRead.h"
#include "runner/Messages.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle {

constexpr size_t MostHeadersNamed = 3;

ShareRead::ShareRead(llvm::ArrayRef<Source> Sources,
                     llvm::function_ref<bool(StringRef File)> IsCounted) {
  std::map<StringRef, std::pair<FunctionCount, const Source *>> Best;
  for (const Source &Next : Sources) {
    for (const auto &[File, Count] : Next.Parsed.Functions) {
      auto &Known = Best.try_emplace(File, Count, &Next).first->second;
      if (Count.ReadWhole > Known.first.ReadWhole)
        Known = {Count, &Next};
    }
  }
  // The headers that a source lacks share the blame for its broken functions.
  std::map<StringRef, double> Costs;
  for (const auto &[File, Reading] : Best) {
    if (!IsCounted(File))
      continue;
    const auto &[Count, Reader] = Reading;
    Functions.Total += Count.Total;
    Functions.ReadWhole += Count.ReadWhole;
    const std::vector<std::string> &Missing = Reader->Parsed.MissingHeaders;
    for (const std::string &Header : Missing)
      if (Count.broken() != 0)
        Costs[Header] += static_cast<double>(Count.broken()) /
                         static_cast<double>(Missing.size());
  }
  std::vector<std::pair<StringRef, double>> Ranked(Costs.begin(), Costs.end());
  llvm::sort(Ranked, [](const auto &A, const auto &B) {
    return std::tie(B.second, A.first) < std::tie(A.second, B.first);
  });
  Ranked.resize(std::min(Ranked.size(), MostHeadersNamed));
  for (const auto &[Header, Cost] : Ranked)
    CostliestHeaders.push_back(Header.str());
}

std::string ShareRead::summary() const {
  const uint64_t Percent =
      Functions.Total == 0
          ? 100
          : uint64_t{100} * Functions.ReadWhole / Functions.Total;
  std::string Text = std::to_string(Percent) + "% of " +
                     counted(Functions.Total, "function") + " read whole";
  if (!CostliestHeaders.empty())
    Text += " (missing: " + llvm::join(CostliestHeaders, ", ") + ")";
  return Text;
}

} // namespace lifecycle
