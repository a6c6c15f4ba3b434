#pragma once

#include <functional>

#include "app/application/phone/phone_site.hpp"
#include "emberscope/platform/networks.hpp"

namespace emberscope {

struct PhoneServerSetup {
  std::string host;  ///< Empty for the chosen network's address, as that comes and goes.
  std::vector<int> ports{7373, 7374, 7375, 0};  ///< The first that is free.
  std::function<platform::Networks()> list_networks = platform::list_networks;
};

/// Wi-Fi before cables, homes' addresses before others, and tunnels and containers last.
platform::Networks likeliest_first(platform::Networks networks);

/// Keeps a site served on the network that a phone can reach. Its work is on a thread, since
/// starting and stopping take time.
class PhoneServer {
 public:
  struct Wish {
    bool on = false;
    std::string network;  ///< An address. One that is not there gives way to the likeliest.
  };

  struct Reach {
    platform::Networks networks;
    Endpoint place;  ///< Its host is empty unless it serves.
    std::string problem;
  };

  PhoneServer(PhoneServerSetup setup, const std::shared_ptr<PhoneSite>& site);

  void wish(Wish wish) { shared_->wishes.post(std::move(wish)); }
  Reach reach() const { return shared_->reach.get(); }

 private:
  struct Shared {
    Mailbox<Wish> wishes;
    Latest<Reach> reach;
  };

  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  Worker worker_;
};

}  // namespace emberscope
