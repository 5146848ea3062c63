#include "runner/parse/PreambleProtocol.h"

#include "support/Records.h"

namespace lifecycle {

template <typename Io> static void fields(Io &A, LibraryHints &H) {
  A(H.Prefixes, H.VersionMacros, H.GccOnlyMacros, H.OwnDirectories);
}
template <typename Io> static void fields(Io &A, ServerSetup &C) {
  A(C.Work.File, C.Work.Directory, C.Work.Flags, C.Hints, C.Project);
}
template <typename Io> static void fields(Io &A, Continuation &C) {
  A(C.IsSource, C.Text, C.Hints);
}
template <typename Io> static void fields(Io &A, Reply &R) {
  A(R.Fits, R.UnfitTier, R.LacksHeader, R.UnfitHeaders, R.Parsed.Facts,
    R.Parsed.Inputs, R.Parsed.Absent, R.Parsed.MissingHeaders,
    R.Parsed.Functions, R.Parsed.FirstToleratedError, R.Hints, R.MissedMacros);
}

template <typename Message> std::string encode(const Message &Sent) {
  RecordWriter To;
  To(const_cast<Message &>(Sent));
  return std::move(To.Out.Bytes);
}

template <typename Message> void decode(StringRef Bytes, Message &Received) {
  RecordReader{{Bytes}}(Received);
}

template std::string encode(const ServerSetup &);
template std::string encode(const Continuation &);
template std::string encode(const Reply &);
template void decode(StringRef, ServerSetup &);
template void decode(StringRef, Continuation &);
template void decode(StringRef, Reply &);

} // namespace lifecycle
