#include "emberscope/engine/engine.hpp"

namespace emberscope {

Engine::Engine(EngineSetup setup)
    : seed_(setup.seed),
      conductor_(std::move(setup.library), setup.opening, setup.seed),
      pipeline_(std::move(setup.field), setup.seed, std::move(setup.on_stage_end)) {}

void Engine::step(const AudioFrame& audio, std::span<const Command> commands) {
  conductor_.begin_tick(audio, pipeline_.report());
  for (const Command& command : commands) apply(command);
  pipeline_.draw(conductor_.decide());
}

void Engine::skip(const AudioFrame& audio, std::span<const Command> commands) {
  constexpr float kNoDudsHeat = 0.2F;
  conductor_.begin_tick(audio, {kNoDudsHeat, nullptr});
  for (const Command& command : commands) apply(command);
  pipeline_.skip(conductor_.decide());
}

std::span<const ShowChange> Engine::apply(const Command& command) {
  if (const auto* stroke = std::get_if<Paint>(&command)) pipeline_.add_heat(*stroke);
  if (const auto* card = std::get_if<ShowCard>(&command)) pipeline_.show_card(*card);
  if (const auto* lyrics = std::get_if<ShowLyrics>(&command)) pipeline_.show_lyrics(*lyrics);
  if (is_action(command, Action::kReset)) pipeline_.reset();
  return conductor_.apply(command);
}

}  // namespace emberscope
