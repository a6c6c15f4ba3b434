#pragma once

#include <list>

#include "app/application/lights/light_list.hpp"
#include "app/application/lights/light_sender.hpp"
#include "app/application/output.hpp"

namespace emberscope {

/// Gives the picture to each light of the list that is on.
class LightsOutput : public Output {
 public:
  LightsOutput(const LightList& list, Notices& notices) : list_(list), notices_(notices) {}

  /// That light shows the test pattern for a while. Any other goes back to the picture.
  void test(std::optional<LightAddress> address);
  std::vector<LightStatus> status() const;

  Need need() const override { return streams_.empty() ? Need::kNever : Need::kSmall; }
  void take_tick(const FinishedTick& tick) override;
  Problems finish() override;

 private:
  struct Stream {
    explicit Stream(const LightAddress& to) : address(to), sender(to) {}

    LightAddress address;
    LightSender sender;
    bool reported = false;  ///< Its problem, since it last had none.
  };

  void release_unwanted();
  bool is_testing(const RoomLight& light) const;

  const LightList& list_;
  Notices& notices_;
  std::list<Stream> streams_;
  std::list<Stream> released_;  ///< Until their threads end, which is not waited for.
  std::optional<LightAddress> tested_;
  int test_ticks_left_ = 0;
};

}  // namespace emberscope
