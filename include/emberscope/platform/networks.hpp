#pragma once

#include <string>
#include <vector>

namespace emberscope::platform {

/// One of this machine's IPv4 addresses.
struct Network {
  enum class Kind {
    kWireless,
    kWired,
    kVirtual,  ///< Of a tunnel, a container or a virtual machine.
  };

  std::string name;
  std::string address;
  Kind kind = Kind::kVirtual;

  bool operator==(const Network&) const = default;
};

using Networks = std::vector<Network>;

/// Those that are up, without the loopback. It may take a while.
Networks list_networks();

}  // namespace emberscope::platform
