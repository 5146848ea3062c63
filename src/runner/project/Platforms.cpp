#include "runner/project/Platforms.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle {

bool isHeaderOfOtherPlatform(llvm::StringRef Name) {
  // In lower case. An entry that ends with a slash matches a whole directory.
  static constexpr std::string_view Headers[] = {
      // Windows
      "afxwin.h", "atlbase.h", "conio.h", "crtdbg.h", "direct.h", "io.h",
      "iphlpapi.h", "mmdeviceapi.h", "objbase.h", "process.h", "sdkddkver.h",
      "shellapi.h", "shlobj.h", "tchar.h", "winbase.h", "windows.h", "winrt/",
      "winsock.h", "winsock2.h", "ws2tcpip.h",
      // Apple's systems
      "audiotoolbox/", "availabilitymacros.h", "carbon/", "cocoa/",
      "coreaudio/", "corefoundation/", "coreservices/", "dispatch/",
      "foundation/", "iokit/", "libkern/", "libproc.h", "mach-o/", "mach/",
      "security/security.h", "systemconfiguration/", "targetconditionals.h",
      // The BSDs, Solaris and AIX
      "kstat.h", "kvm.h", "libperfstat.h", "net/bpf.h", "net/if_dl.h", "priv.h",
      "sys/capsicum.h", "sys/devpoll.h", "sys/event.h", "sys/filio.h",
      "sys/sockio.h",
      // Android, and systems for small devices
      "android/", "arduino.h", "emscripten.h", "emscripten/", "esp_log.h",
      "freertos.h", "freertos/", "zephyr/"};
  const std::string Lower = Name.lower();
  return llvm::any_of(Headers, [&](std::string_view Header) {
    return Header.ends_with('/') ? Lower.starts_with(Header) : Lower == Header;
  });
}

Platform guessPlatform(llvm::StringRef Path) {
  static constexpr llvm::StringLiteral Certain[] = {
      "aix",     "cygwin",  "darwin", "dragonfly", "emscripten",
      "freebsd", "macos",   "macosx", "mingw",     "msvc",
      "netbsd",  "openbsd", "osx",    "solaris",   "sunos",
      "vxworks", "win32",   "win64",  "wince",     "winrt"};
  static constexpr llvm::StringLiteral Possible[] = {
      "android", "apple", "bsd", "haiku", "ios", "mac", "win", "windows"};
  const std::string Lower = Path.lower();
  llvm::SmallVector<llvm::StringRef> Words;
  llvm::SplitString(Lower, Words, "/_-. ");
  const auto HasAnyOf = [&](llvm::ArrayRef<llvm::StringLiteral> Names) {
    return llvm::any_of(Words, [&](llvm::StringRef Word) {
      return llvm::is_contained(Names, Word);
    });
  };
  if (HasAnyOf({"linux", "posix", "unix"}))
    return Platform::Any;
  if (HasAnyOf(Certain))
    return Platform::Other;
  return HasAnyOf(Possible) ? Platform::MaybeOther : Platform::Any;
}

} // namespace lifecycle
