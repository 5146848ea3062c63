#pragma once

#include <map>
#include <string>

namespace lifecycle {

/// Text that stands in for what is on disk, by its file's real path.
using Drafts = std::map<std::string, std::string, std::less<>>;

} // namespace lifecycle
