#pragma once

#include <map>
#include <string>

namespace lifecycle {

/// In-memory file contents that override those on disk, keyed by real path.
using Drafts = std::map<std::string, std::string, std::less<>>;

} // namespace lifecycle
