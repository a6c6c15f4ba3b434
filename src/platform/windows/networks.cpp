#include "emberscope/platform/networks.hpp"

#include <array>
#include <native_socket.hpp>

#include "platform/windows/windows.hpp"
// After Winsock's header, which it needs.
#include <iphlpapi.h>

namespace emberscope::platform {
namespace {

/// A virtual machine's adapter claims to be wired, but has no gateway.
Network::Kind kind_of_adapter(const IP_ADAPTER_ADDRESSES& adapter) {
  if (adapter.IfType == IF_TYPE_IEEE80211) return Network::Kind::kWireless;
  const bool wired = adapter.IfType == IF_TYPE_ETHERNET_CSMACD && adapter.FirstGatewayAddress;
  return wired ? Network::Kind::kWired : Network::Kind::kVirtual;
}

}  // namespace

Networks list_networks() {
  const NativeSocket winsock;
  std::vector<IP_ADAPTER_ADDRESSES> room(512);  // The list, and all that it points to.
  auto bytes = static_cast<ULONG>(room.size() * sizeof room[0]);
  if (::GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_DNS_SERVER, nullptr,
                             room.data(), &bytes) != NO_ERROR)
    return {};
  Networks networks;
  for (const IP_ADAPTER_ADDRESSES* adapter = room.data(); adapter; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK)
      continue;
    for (const auto* own = adapter->FirstUnicastAddress; own != nullptr; own = own->Next) {
      std::array<char, NI_MAXHOST> host{};
      ::getnameinfo(own->Address.lpSockaddr, own->Address.iSockaddrLength, host.data(), NI_MAXHOST,
                    nullptr, 0, NI_NUMERICHOST);
      networks.push_back({narrow(adapter->FriendlyName), host.data(), kind_of_adapter(*adapter)});
    }
  }
  return networks;
}

}  // namespace emberscope::platform
