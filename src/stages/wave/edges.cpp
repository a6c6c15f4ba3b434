#include "stages/wave/families.hpp"

namespace emberscope {
namespace {

constexpr std::array kSides{0.0F, 0.5F, 0.25F, 0.75F};

constexpr std::array kEdges{
    Edge{{"none", "No heat from the edges"}, {}},
    Edge{{"bottom", "Along the bottom"}, std::span{kSides}.first(1)},
    Edge{{"top", "Along the top"}, std::span{kSides}.subspan(1, 1)},
    Edge{{"left", "Along the left"}, std::span{kSides}.subspan(3, 1)},
    Edge{{"right", "Along the right"}, std::span{kSides}.subspan(2, 1)},
    Edge{{"all", "All the way round"}, kSides},
};

}  // namespace

std::span<const Edge> edges() { return kEdges; }

void feed_edge(Field& field, Mode edge, float heat, float facing, const Music& music) {
  const float t = music.time;
  for (const float turn : kEdges[edge.index].turns) {
    Pen pen{field,
            {.y = -1, .width = 4 * std::max(music.pace, 1.0F), .heat = heat, .table = kPeaksTable},
            {facing + turn}};
    pen.curve(96, [&](float share) {
      const float x = (2 * share - 1) * pen.extent().x;
      const float flicker = sine(1.3F * x + 0.31F * t) * sine(2.9F * x - 0.47F * t) +
                            0.6F * sine(5.3F * x + 0.9F * t + sine(0.7F * x - 0.2F * t));
      const float band = value_at(music.audio.spectrum, there_and_back(share + 0.5F));
      return Mark{{x, 0}, 0.5F + 0.25F * flicker + 0.3F * band + 0.35F * music.audio.pulse};
    });
  }
}

}  // namespace emberscope
