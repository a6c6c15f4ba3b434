#pragma once

#include <optional>

#include "app/application/application.hpp"
#include "app/application/input.hpp"
#include "emberscope/control/osc/osc.hpp"

namespace emberscope {

class OscInput : public Input {
 public:
  /// Without a server, OSC is off.
  explicit OscInput(std::optional<OscServer> server) : server_(std::move(server)) {}

  void before_frame(Application& application) override {
    if (!server_) return;
    Requests requests;
    server_->poll(application.engine().library(), requests);
    if (std::string problem = server_->take_problem(); !problem.empty())
      problem_ = std::move(problem);
    for (const Request& request : requests) {
      const Reply reply = application.take(request, Origin::kNetwork);
      if (const auto* refusal = std::get_if<Refusal>(&reply)) problem_ = refusal->cause;
    }
  }

  void describe(ControllerStatus& status) override {
    status.osc_port = server_ ? server_->port() : 0;
    status.osc_problem = problem_;
  }

 private:
  std::optional<OscServer> server_;
  std::string problem_;
};

}  // namespace emberscope
