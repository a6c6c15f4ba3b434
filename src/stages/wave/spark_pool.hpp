#pragma once

#include <array>

#include "emberscope/stages/pen.hpp"

namespace emberscope {

/// How sparks fly. All are for one tick at an ordinary pace.
struct Flight {
  float gravity = 0;
  float kept_speed = 1;
  float life_ticks = 60;
  float weight = 1;
};

/// Sparks under gravity. A new one takes the place of the oldest.
class SparkPool {
 public:
  void launch(Vec2 at, Vec2 speed, float dye = 0) {
    sparks_[launched_++ % sparks_.size()] = {at, speed, 1, dye};
  }

  void fly(Pen& pen, const Flight& flight, float pace) {
    for (Spark& spark : sparks_) {
      if (spark.life <= 0) continue;
      const Mark from{spark.at, spark.life};
      spark.speed =
          spark.speed * mix(1.0F, flight.kept_speed, pace) - Vec2{0, flight.gravity * pace};
      spark.at = spark.at + spark.speed * pace;
      spark.life -= pace / flight.life_ticks;
      pen.take_dye(spark.dye);
      pen.line(from, {spark.at, spark.life}, flight.weight * (0.4F + 1.2F * spark.life));
    }
  }

 private:
  struct Spark {
    Vec2 at;
    Vec2 speed;
    float life = 0;
    float dye = 0;
  };

  std::array<Spark, 320> sparks_{};
  std::size_t launched_ = 0;
};

}  // namespace emberscope
