#include "app/application/phone/phone_server.hpp"

#include <algorithm>

#include "emberscope/base/error.hpp"

namespace emberscope {
namespace {

constexpr std::string_view kThisMachine = "127.0.0.1";
constexpr std::string_view kEveryAddress = "0.0.0.0";

/// For the server's own thread.
class Listening {
 public:
  Listening(PhoneServerSetup setup, std::shared_ptr<PhoneSite> site)
      : setup_(std::move(setup)), site_(std::move(site)) {}

  PhoneServer::Reach follow(const PhoneServer::Wish& wish) {
    PhoneServer::Reach reach;
    if (!wish.on) {
      server_.reset();
      return reach;
    }
    std::string named = setup_.host;
    if (named.empty() || named == kEveryAddress) {
      reach.networks = likeliest_first(setup_.list_networks());
      const bool is_there =
          std::ranges::count(reach.networks, wish.network, &platform::Network::address) > 0;
      named = is_there                 ? wish.network
              : reach.networks.empty() ? std::string{kThisMachine}
                                       : reach.networks.front().address;
    }
    try {
      listen_on(setup_.host.empty() ? named : setup_.host);
      reach.place = {named, server_->port()};
    } catch (const Error& error) {
      reach.problem = error.what();
    }
    return reach;
  }

 private:
  void listen_on(const std::string& host) {
    if (server_ && host == host_) return;
    server_.reset();
    host_ = host;
    for (const int port : setup_.ports) {
      std::vector<Endpoint> places{{host, port}};
      // For scripts, which know the port and not the network.
      if (setup_.host.empty() && port != 0 && host != kThisMachine)
        places.push_back({std::string{kThisMachine}, port});
      try {
        server_.emplace(places, std::bind_front(&PhoneSite::answer, site_));
        return;
      } catch (const Error&) {
        if (port == setup_.ports.back()) throw;
      }
    }
  }

  PhoneServerSetup setup_;
  std::shared_ptr<PhoneSite> site_;
  std::string host_;
  std::optional<HttpServer> server_;
};

}  // namespace

platform::Networks likeliest_first(platform::Networks networks) {
  std::ranges::stable_sort(networks, {}, [](const platform::Network& network) {
    const std::string& address = network.address;
    return std::tuple{network.kind == platform::Network::Kind::kVirtual,
                      address.starts_with("169.254."), network.kind,
                      !address.starts_with("192.168."), !address.starts_with("10.")};
  });
  return networks;
}

PhoneServer::PhoneServer(PhoneServerSetup setup, const std::shared_ptr<PhoneSite>& site)
    : worker_([setup = std::move(setup), site, shared = shared_](const std::stop_token& stop) {
        Listening listening{setup, site};
        for (Wish wish; !stop.stop_requested();) {
          shared->reach.set(listening.follow(wish));
          for (Wish& later : shared->wishes.await(std::chrono::seconds{2}, stop))
            wish = std::move(later);
        }
      }) {}

}  // namespace emberscope
