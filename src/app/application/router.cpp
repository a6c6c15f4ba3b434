// The application's one way in.

#include "app/application/application.hpp"
#include "app/application/undo/retracing.hpp"
#include "emberscope/base/overloaded.hpp"

namespace emberscope {
namespace {

/// The panels make these in every frame, with nobody asking.
bool is_passive(const Request& request) {
  return asks_for(request, ProgramAction::kNoticesSeen) || asks_for(request, Action::kKeepScene);
}

}  // namespace

Reply Application::take(std::span<const Request> requests, Origin origin) {
  return carry_out({origin, Requests(requests.begin(), requests.end())});
}

Reply Application::carry_out(FollowUp step) {
  const Origin origin = step.origin;
  Changes changes = std::move(step.made);
  for (Change& change : changes) change.origin = origin;
  Reply reply;
  for (const Request& request : step.requests) {
    try {
      Changes made = route(request, origin);
      for (Change& change : made) change.origin = origin;
      feedback_.note(request, origin, made);
      std::ranges::move(made, std::back_inserter(changes));
    } catch (const Error& error) {
      feedback_.note(reply.emplace<Refusal>(Refusal{error.what()}), origin);
    }
  }
  for (const Change& change : changes) {
    autosave_.note(change);
    typesetter_.note(change);
  }
  history_.note(std::move(changes), engine().ticks());
  return reply;
}

Changes Application::route(const Request& request, Origin origin) {
  require_allowed(request, origin);
  if (!is_passive(request)) {
    idle_ticks_ = 0;
    visualizer_.engine.wake();
  }
  if (const Setting* setting = setting_of(request); setting && !setting->of_show())
    return player_.change(
        as_set(std::get<Command>(request), setting->get(settings_), engine().library()));
  return std::visit(
      Overloaded{
          [&](const Command& command) { return route_to_show(command, origin); },
          [&](const PlayerCommand& command) { return player_.apply(command); },
          [&](const LibraryCommand& command) {
            editor_.apply(command, origin);
            return Changes{};
          },
          [&](const ProgramCommand& command) { return route_to_program(command, origin); },
      },
      request);
}

Changes Application::route_to_show(Command command, Origin origin) {
  if (auto* step = std::get_if<Step>(&command)) step->by_hand = is_by_hand(origin);
  if (const auto* names = std::get_if<SceneRenamed>(&command)) plans_.follow(*names);
  if (const auto* directed = std::get_if<DirectedScene>(&command))
    measurer_.measure({directed->scene});
  Changes changes;
  for (const ShowChange& change : visualizer_.apply(command))
    std::visit([&](const auto& made) { changes.push_back({made}); }, change);
  return changes;
}

Changes Application::route_to_program(const ProgramCommand& command, Origin origin) {
  Changes changes;
  std::visit(
      Overloaded{
          [&](ProgramAction action) { act(action, origin); },
          [&](FileChoice purpose) { opener_.ask(purpose, origin); },
          [&](const OpenFiles& files) { opener_.open(files, origin); },
          [&](const ShowInFolder& asked) { opener_.show_in_folder(asked.file); },
          [&](const SetClipMusic& music) { clip_maker_.set_music(music.track); },
          [&](const MakeClip& clip) { clip_maker_.start(clip, engine()); },
          [&](const EditPlan& edit) { changes = change_plan([&] { return plans_.apply(edit); }); },
          [&](const RestorePlan& plan) {
            changes = change_plan([&] { return plans_.apply(plan); });
          },
          [&](const LearnMidi& learn) { bindings_.learn(learn.words); },
          [&](const BindMidi& bind) { changes = bindings_.apply(bind); },
          [&](const ChooseNetwork& network) { phone_->choose_network(network.address); },
          [&](const SetLights& asked) { changes = light_list_.replace(asked.lights); },
          [&](const TestLight& test) { lights_->test(test.address); },
      },
      command);
  return changes;
}

Changes Application::change_plan(const std::function<Changes()>& change) {
  const auto due = [&] {
    const PlanRef plan = place_ ? plans_.plan_of(place_->file, place_->seconds) : nullptr;
    return plan ? plan->blocks[plan->block_at(tick_at(place_->seconds))].shown.scene : nullptr;
  };
  const SceneRef before = due();
  Changes changes = change();
  if (due() != before) visualizer_.apply(Action::kJoinPlan);
  return changes;
}

void Application::act(ProgramAction action, Origin origin) {
  switch (action) {
    case ProgramAction::kUndo: retrace(Way::kUndo, origin); break;
    case ProgramAction::kRedo: retrace(Way::kRedo, origin); break;
    case ProgramAction::kScreenshot: recorder_->ask_for_screenshot(); break;
    case ProgramAction::kRecord: recorder_->toggle_recording(); break;
    case ProgramAction::kCancelClip: clip_maker_.cancel(); break;
    case ProgramAction::kQuit:
      // A script cannot be asked, so it waits for the clip.
      quitting_ = !clip_maker_.busy()  ? Quitting::kNow
                  : is_by_hand(origin) ? Quitting::kAsking
                                       : Quitting::kAfterClip;
      break;
    case ProgramAction::kQuitNow: quitting_ = Quitting::kNow; break;
    case ProgramAction::kQuitAfterClip: quitting_ = Quitting::kAfterClip; break;
    case ProgramAction::kStay: quitting_ = Quitting::kNo; break;
    case ProgramAction::kUsePhone: phone_->start(); break;
    case ProgramAction::kStopPhone: phone_->stop(); break;
    case ProgramAction::kForgetPhones: phone_->forget_phones(); break;
    case ProgramAction::kFindLights: light_list_.search(); break;
    case ProgramAction::kWake: break;  // Any request does.
    case ProgramAction::kNoticesSeen: notices_.note_seen(); break;
  }
}

void Application::retrace(Way way, Origin origin) {
  const bool undoes = way == Way::kUndo;
  const Changes* step = history_.next(way);
  if (step == nullptr) return notices_.tell_change(undoes ? "nothing to undo" : "nothing to redo");
  const Requests requests = requests_to_retrace(*step, way);
  // Or undo would be a way round the rules.
  for (const Request& request : requests) require_allowed(request, origin);
  const std::string name = name_of_step(*step, engine().library());
  history_.move(way);
  if (std::holds_alternative<Done>(take(requests, Origin::kUpkeep)))
    notices_.tell_change((undoes ? "undid " : "redid ") + name);
}

}  // namespace emberscope
