#include "app/application/library/library_editor.hpp"

#include "emberscope/base/text.hpp"
#include "emberscope/files/library/library_files.hpp"
#include "emberscope/files/library/rename_scene.hpp"
#include "emberscope/files/library/set_list_file.hpp"

namespace emberscope {
namespace {

Changes changes_of(const Added<Scene>& added) {
  return added.edit ? Changes{{FileChange{*added.edit, added.item.title()}}} : Changes{};
}

}  // namespace

void LibraryEditor::apply(const LibraryCommand& command, Origin origin) {
  origin_ = origin;
  std::visit([this](const auto& asked) { carry_out(asked); }, command);
}

bool LibraryEditor::update() {
  const int before = writing_.pending();
  notices_.warn(writing_.run_completions());
  return writing_.pending() < before;
}

void LibraryEditor::start(std::function<Outcome(const Folders&, const Library&)> task) {
  writing_.start([this, task = std::move(task), folders = folders_,
                  library = engine_.scenes().shared_library(), origin = origin_] {
    return [this, origin, outcome = task(folders, *library)] { take(outcome, origin); };
  });
}

void LibraryEditor::take(const Outcome& outcome, Origin origin) {
  follow_ups_.push_back({origin, outcome.requests, outcome.made});
  follow_ups_.push_back({Origin::kUpkeep, outcome.upkeep});
  notices_.tell(outcome.news);
  if (!outcome.exported.empty()) notices_.tell_of_file("exported", outcome.exported);
  notices_.warn(outcome.problems);
  if (!outcome.to_replace) return;
  asked_ = outcome.to_replace;
  if (origin != Origin::kPanels)
    notices_.tell(fmt::format("{} is not saved yet: the Scenes panel asks whether to replace it",
                              asked_->title()));
}

SceneRef LibraryEditor::known_scene(std::string_view name) const {
  // By its name alone, so that it is not taken for a path.
  const SceneRef known = engine_.library().scene(name);
  return known ? known : Lookup{engine_.library()}.scene(file_name_from(name));
}

void LibraryEditor::carry_out(const SaveScene& asked) {
  const Library& library = engine_.library();
  const std::string& source = engine_.scene().name;
  auto scene = std::make_shared<Scene>(*engine_.show().edited_scene());
  scene->name = file_name_from(asked.title);
  scene->role = Role::kShow;
  if (is_reserved_name(scene->name)) scene->name += "-saved";

  const SceneRef known = library.scene(scene->name);
  const bool is_own = known && library.own_scenes.contains(known->name);
  if (known) scene->name = known->name;
  scene->typed_name = typed_name_for(scene->name, asked.title);
  if (is_own) {
    scene->description = known->description;
    scene->author = known->author;
    scene->role = known->role;
  } else if (scene->name != source && (source == kRandomName || built_in_library().scene(source))) {
    scene->description = "Your own, made from " + source;
  }
  // It is measured anew, and an energy that was stated for another scene says nothing of it.
  scene->activity = {};
  scene->parent.clear();
  scene->file.clear();
  if (scene->name != source) scene->stated_energy.reset();

  if (!trimmed(asked.description).empty()) scene->description = trimmed(asked.description);
  if (asked.author) scene->author = trimmed(*asked.author);

  const bool may_replace = asked.replaces || (is_own && known->name == source);
  if (known && !may_replace) return take({.to_replace = scene}, origin_);
  store(scene, may_replace ? Replacing::kAllowed : Replacing::kRefused);
}

void LibraryEditor::carry_out(AnswerToReplace answer) {
  const SceneRef scene = std::exchange(asked_, nullptr);
  if (scene && answer.yes) store(scene, Replacing::kAllowed);
}

void LibraryEditor::store(const SceneRef& scene, Replacing replacing) {
  start([scene, replacing](const Folders& folders, const Library&) -> Outcome {
    const std::optional<FileEdit> edit = save_own_scene(folders, *scene, replacing);
    // The library does not know a file that is very new, or has a fault.
    if (!edit) return {.to_replace = scene};
    return {{{FileChange{*edit, scene->title()}}}, {SceneSaved{scene}}, "saved " + scene->title()};
  });
}

void LibraryEditor::carry_out(const RenameScene& asked) {
  const SceneRef scene = known_scene(asked.name);
  SceneRenamed names{scene->name, file_name_from(asked.title)};
  names.typed_name = typed_name_for(names.to, asked.title);
  const RenameChange change{scene->title(), names.typed_name.empty() ? names.to : names.typed_name};
  if (change.before == change.after) return;
  start([names, change](const Folders& folders, const Library& library) {
    return Outcome{.made = {{change}},
                   .upkeep = {names},
                   .problems = rename_own_scene(folders, library, names)};
  });
}

void LibraryEditor::carry_out(const DuplicateScene& asked) {
  start([scene = known_scene(asked.name)](const Folders& folders, const Library& library) {
    const Added<Scene> copy = duplicate_scene(folders, library, *scene);
    return Outcome{changes_of(copy),
                   {ShowScene{std::make_shared<Scene>(copy.item)}},
                   "the copy is called " + copy.item.title()};
  });
}

void LibraryEditor::carry_out(const DeleteScene& asked) {
  start([scene = known_scene(asked.name)](const Folders& folders, const Library& library) {
    return Outcome{{{FileChange{delete_own_scene(folders, library, scene->name), scene->title()}}}};
  });
}

void LibraryEditor::carry_out(const ExportScene& asked) {
  const SceneRef scene =
      asked.name.empty() ? engine_.show().edited_scene() : known_scene(asked.name);
  start([scene](const Folders& folders, const Library&) {
    return Outcome{.exported = export_scene(folders, *scene)};
  });
}

void LibraryEditor::carry_out(const ImportScene& asked) {
  start([asked](const Folders& folders, const Library& library) {
    const Added<Scene> added = import_scene(folders, library, asked.file);
    return Outcome{changes_of(added),
                   {ShowScene{std::make_shared<Scene>(added.item)}},
                   added.item.title() + " is among your scenes"};
  });
}

void LibraryEditor::carry_out(const SaveSet& asked) {
  SetList list = asked.set;
  list.name = file_name_from(asked.set.name);
  list.typed_name = typed_name_for(list.name, asked.set.name);
  const Replacing replacing = asked.replaces ? Replacing::kAllowed : Replacing::kRefused;
  start([list, replacing](const Folders& folders, const Library& library) {
    const FileEdit edit = save_own_set(folders, library, list, replacing);
    const auto saved = std::make_shared<const SetList>(read_set_list(edit.file, library));
    return Outcome{{{FileChange{edit, saved->title()}}},
                   {set(kSetting.director.set, saved)},
                   "saved " + saved->title()};
  });
}

void LibraryEditor::carry_out(const DeleteSet& asked) {
  const SetListRef known = engine_.library().set(asked.name);
  const SetListRef& in_use = engine_.settings().director.set;
  const std::string name = known ? known->name : file_name_from(asked.name);
  const Requests requests = in_use && same_name(in_use->name, name)
                                ? Requests{set(kSetting.director.set, nullptr)}
                                : Requests{};
  start([name, requests, title = known ? known->title() : name](const Folders& folders,
                                                                const Library&) {
    return Outcome{{{FileChange{delete_own_set(folders, name), title}}}, requests};
  });
}

void LibraryEditor::carry_out(const SavePalette& asked) {
  const Palette palette{asked.title, "Your own", engine_.settings().look.palette.name->colours};
  start([palette](const Folders& folders, const Library& library) {
    const auto [saved, edit] = save_own_palette(folders, library, palette);
    return Outcome{{{FileChange{*edit, "the palette " + saved.name}}},
                   {set(kSetting.look.palette.name, std::make_shared<const Palette>(saved))},
                   "saved the palette " + saved.name};
  });
}

void LibraryEditor::carry_out(const RepeatEdit& asked) {
  start([asked](const Folders&, const Library&) {
    repeat_edit(asked.edit);
    return Outcome{};
  });
}

}  // namespace emberscope
