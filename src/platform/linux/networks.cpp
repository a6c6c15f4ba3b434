#include "emberscope/platform/networks.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <array>

#include "emberscope/base/handle.hpp"
#include "emberscope/base/path.hpp"

namespace emberscope::platform {
namespace {

Network::Kind kind_of_interface(const std::string& name) {
  const Path facts = Path{"/sys/class/net"} / name;
  std::error_code unknown;
  if (exists(facts / "wireless", unknown)) return Network::Kind::kWireless;
  return exists(facts / "device", unknown) ? Network::Kind::kWired : Network::Kind::kVirtual;
}

}  // namespace

Networks list_networks() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  const Handle<ifaddrs, ::freeifaddrs> owned{first};
  Networks networks;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || entry->ifa_addr->sa_family != AF_INET ||
        (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) != IFF_RUNNING) {
      continue;
    }
    std::array<char, NI_MAXHOST> host{};
    ::getnameinfo(entry->ifa_addr, sizeof(sockaddr_in), host.data(), NI_MAXHOST, nullptr, 0,
                  NI_NUMERICHOST);
    networks.push_back({entry->ifa_name, host.data(), kind_of_interface(entry->ifa_name)});
  }
  return networks;
}

}  // namespace emberscope::platform
