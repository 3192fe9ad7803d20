# What the manual offers to programs, and no more. A line that is changed or removed needs an
# upgrade step in CHANGELOG.md.
python:
  AmbiguousMoveError: [is a MoveError, is a Exception]
  Appraisal: [buys, pack, problems, to_json, worth]
  Appraisal.to_json: []
  Diff: [changes, consequences, labels, to_json, write_picture]
  Diff.to_json: []
  Diff.write_picture: [file]
  Edition: [fingerprint, kept, name, path]
  IllegalMoveError: [is a MoveError, is a Exception]
  InputError: [is a Exception]
  MalformedMoveError: [is a MoveError, is a Exception]
  Match: [cut_off, deal, decide, decision, moves, over, play, record, resume, ruling, turn, view]
  Match.deal: [players, pack=None, '*', seed=None, keep=None, bots=None]
  Match.decide: [name, choice]
  Match.moves: []
  Match.play: [move]
  Match.record: []
  Match.resume: [record, pack=None, '*', seed=None, keep=None, bots=None, force=False]
  Match.ruling: []
  Match.view: [name=None]
  MoveError: [is a Exception]
  NewPack: [files, notes, problems, to_json]
  NewPack.to_json: []
  Output: [files, problems, to_json]
  Output.to_json: []
  Pack: [game, name, title]
  PlayerScore: [highest, lines, name, parts, score, to_json]
  PlayerScore.to_json: []
  Playtest: [advice, record, stalled_records, to_json, write_page]
  Playtest.record: [number, folder=None]
  Playtest.stalled_records: [folder=None]
  Playtest.to_json: []
  Playtest.write_page: [file]
  Problem: [column, file, line, message, rule, severity, sheet, to_json]
  Problem.to_json: []
  Ruling: [is a Verdict, ending, fault, legal, move, moves_made, over, pack, players, problems, provisional,
    table, to_json, turn, winners]
  Ruling.to_json: []
  ScoreLine: [label, points, reason, spread]
  Validation: [pack, problems, to_json, valid]
  Validation.to_json: []
  Verdict: [legal, pack, players, problems, provisional, to_json, winners]
  Verdict.to_json: []
  build: [component='kit', pack=None, '*', out=None, 'formats=(''pdf'', ''svg'')', dpi=300, only=(), skip=(),
    outlines=False, since=None, pick=()]
  check: [record, pack=None, '*', force=False]
  diff: [pack=None, since=None]
  editions: [pack=None]
  export: [kind, pack=None, '*', out=None, base_url=None, urls=None, bleed=None]
  keep_edition: [pack, name, '*', out=None]
  load_pack: [pack=None]
  new_pack: [folder, pack=None, '*', region=None, around=None, within=None, sources=(), cities=None, seed=0, tune=True, blank=False,
    tables=None, jobs=None, progress=None]
  pay: [cards, pack=None, '*', buying=None]
  picture: [verdict, file]
  playtest_records: [folder=None, pack=None, '*', kept=False, players=None, progress=None]
  score: [position, pack=None, '*', force=False]
  simulate: [pack=None, '*', players=None, games=1000, bots=(), seed=0, jobs=None, compare=None, rules=None,
    progress=None, colours=None]
  validate: [pack=None, '*', strict=False]
commands:
  gen: [--version]
  gen aids: [--back-offset VALUE $GEN_BACK_OFFSET, --colours VALUE, --content VALUE, --dpi
      VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --format pdf|svg|png|md..., --ink
      full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none, --out VALUE, --outlines,
    --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --theme VALUE, '[VALUE]']
  gen backs: [--back-offset VALUE $GEN_BACK_OFFSET, --colours VALUE, --content VALUE,
    --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --format pdf|svg|png|md...,
    --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none, --out VALUE, --outlines,
    --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --theme VALUE, '[VALUE]']
  gen board: [--afresh,
    --back-offset VALUE $GEN_BACK_OFFSET, --colours VALUE, --content VALUE,
    --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --format pdf|svg|png|md...,
    --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none, --out VALUE, --outlines,
    --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --poster, --seed VALUE, --sheets VALUE,
    --theme VALUE, '[VALUE]']
  gen box: [--back-offset VALUE $GEN_BACK_OFFSET, --card-thickness VALUE, --colours VALUE,
    --content VALUE, --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --format
      pdf|svg|png|md..., --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none,
    --out VALUE, --outlines, --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --theme VALUE,
    '[VALUE]']
  gen calibrate: [--back-offset VALUE, --content VALUE, --duplex long|short|manual|fold|none $GEN_DUPLEX,
    --json, --out VALUE, --paper VALUE $GEN_PAPER]
  gen cards: [--back-offset VALUE $GEN_BACK_OFFSET, --colours VALUE, --content VALUE,
    --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --format pdf|svg|png|md...,
    --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none, --out VALUE, --outlines,
    --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --theme VALUE, '[VALUE]']
  gen check: [--content VALUE, --force, --json, --picture VALUE, VALUE]
  gen diff: [--content VALUE, --json, --picture VALUE, --since VALUE, '[VALUE]', '[VALUE]']
  gen edition: [--afresh, --booklet, --card-thickness VALUE, --colours VALUE, --content VALUE, --folded, --ink
      full|low $GEN_INK, --json, --language VALUE, --out VALUE, --own VALUE..., --paper VALUE $GEN_PAPER, --piecepacks
      VALUE, --players VALUE, --poster, --seed VALUE, --sheets VALUE, --theme VALUE, --tile-size VALUE, '[VALUE]',
    '[VALUE]']
  gen export: []
  gen export pdf: [--afresh,
    --bleed VALUE, --card-thickness VALUE, --colours VALUE, --content VALUE,
    --ink full|low $GEN_INK, --json, --language VALUE, --out VALUE, --own VALUE..., --piecepacks VALUE,
    --players VALUE, --seed VALUE, --sheets VALUE, --theme VALUE, --tile-size VALUE, '[VALUE]']
  gen export png: [--afresh,
    --bleed VALUE, --card-thickness VALUE, --colours VALUE, --content VALUE,
    --ink full|low $GEN_INK, --json, --language VALUE, --out VALUE, --own VALUE..., --piecepacks VALUE,
    --players VALUE, --seed VALUE, --sheets VALUE, --theme VALUE, --tile-size VALUE, '[VALUE]']
  gen export tts: [--afresh,
    --base-url VALUE, --colours VALUE, --content VALUE, --ink full|low
      $GEN_INK, --json, --language VALUE, --out VALUE, --piecepacks VALUE, --players VALUE, --seed VALUE,
    --sheets VALUE, --theme VALUE, --tile-size VALUE, --urls VALUE, '[VALUE]']
  gen decks: [--back-offset VALUE $GEN_BACK_OFFSET, --colours VALUE, --content VALUE,
    --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --format pdf|svg|png|md...,
    --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none, --out VALUE, --outlines,
    --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --theme VALUE, '[VALUE]']
  gen layout: [--content VALUE, --json, VALUE, '[VALUE]']
  gen goals: [--afresh,
    --back-offset VALUE $GEN_BACK_OFFSET, --colours VALUE, --content VALUE,
    --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --format pdf|svg|png|md...,
    --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none, --out VALUE, --outlines,
    --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --sheets VALUE, --theme VALUE, '[VALUE]']
  gen inventory: [--aquarius, --content VALUE, --dice VALUE..., --json, --piecepack VALUE..., --players VALUE, --stashes VALUE...]
  gen kit: [--afresh, --pick VALUE..., --since VALUE,
    --back-offset VALUE $GEN_BACK_OFFSET, --booklet, --card-thickness VALUE, --colours
      VALUE, --content VALUE, --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX,
    --folded, --format pdf|svg|png|md..., --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none,
    --only VALUE..., --out VALUE, --outlines, --own VALUE..., --paper VALUE $GEN_PAPER, --piecepacks VALUE,
    --players VALUE, --poster, --seed VALUE, --sheets VALUE, --skip VALUE..., --theme VALUE, --tile-size
      VALUE, '[VALUE]']
  gen moves: [--content VALUE, --force, --json, VALUE]
  gen new: [--around VALUE, --within VALUE, --blank, --cities VALUE, --content VALUE, --from VALUE..., --goals VALUE..., --jobs VALUE,
    --json, --no-tune, --region VALUE..., --routes VALUE..., --seed VALUE, --tables csv|xlsx, --towns VALUE...,
    VALUE]
  gen pay: [--content VALUE, --for VALUE, --json, VALUE]
  gen pieces: [--back-offset VALUE $GEN_BACK_OFFSET, --colours VALUE, --content VALUE,
    --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --folded, --format pdf|svg|png|md...,
    --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none, --out VALUE, --outlines,
    --own VALUE..., --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --theme VALUE, '[VALUE]']
  gen playtest: [--bots VALUE..., --colours VALUE, --compare VALUE, --content VALUE, --games
      VALUE, --jobs VALUE, --json, --out VALUE, --piecepacks VALUE, --players VALUE, --rule VALUE...,
    --kept, --records VALUE,
    --save VALUE..., --seed VALUE, '[VALUE]']
  gen reference: [--back-offset VALUE $GEN_BACK_OFFSET, --colours VALUE, --content VALUE, --dpi VALUE $GEN_DPI,
    --duplex long|short|manual|fold|none $GEN_DUPLEX, --format pdf|svg|png|md..., --ink full|low $GEN_INK, --json,
    --language VALUE, --marks corners|lines|none, --out VALUE, --outlines, --paper VALUE $GEN_PAPER,
    --piecepacks VALUE, --players VALUE, --theme VALUE, '[VALUE]']
  gen rules: [--back-offset VALUE $GEN_BACK_OFFSET, --booklet, --colours VALUE, --content
      VALUE, --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --format pdf|svg|png|md...,
    --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none, --out VALUE, --outlines,
    --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --theme VALUE, '[VALUE]']
  gen schema: [--content VALUE, --json, '[pack|position|record]']
  gen score: [--content VALUE, --force, --json, --picture VALUE, --template, '[VALUE]']
  gen play: [--address VALUE, --content VALUE, --no-browser, --out VALUE, --port VALUE, --share, '[VALUE]']
  gen studio: [--address VALUE, --content VALUE, --no-browser, --out VALUE, --port VALUE, --share, '[VALUE]']
  gen tiles: [--back-offset VALUE $GEN_BACK_OFFSET, --colours VALUE, --content VALUE,
    --dpi VALUE $GEN_DPI, --duplex long|short|manual|fold|none $GEN_DUPLEX, --format pdf|svg|png|md...,
    --ink full|low $GEN_INK, --json, --language VALUE, --marks corners|lines|none, --out VALUE, --outlines,
    --own VALUE..., --paper VALUE $GEN_PAPER, --piecepacks VALUE, --players VALUE, --theme VALUE, --tile-size
      VALUE, '[VALUE]']
  gen translate: [--content VALUE, --json, --out VALUE, VALUE, '[VALUE]']
  gen tune: [--content VALUE, --games VALUE, --jobs VALUE, --json, --keep VALUE..., --out VALUE, --rounds
      VALUE, --seed VALUE, '[VALUE]']
  gen validate: [--content VALUE, --json, --strict, '[VALUE]']
  gen booklet: [--content VALUE, --json, '[VALUE]']
json:
  validate barrakesh: [goals, goals.between, goals.cheapest_pips, goals.points, problems, valid]
  score examples/barrakesh/position.yaml --content examples/barrakesh/pack.yaml: [legal, pack, pack.fingerprint,
    pack.path, pack.title, players, players.base, players.bonus, players.circumnavigates, players.goals, players.goals.between,
    players.goals.completed, players.goals.path, players.goals.points, players.goals.score, players.highest,
    players.loop, players.name, players.score, players.unplayed_pips, problems, provisional, winners]
  check examples/barrakesh/two-players.yaml --content examples/barrakesh/pack.yaml: [ending, legal, moves_made,
    over, pack, pack.fingerprint, pack.path, pack.title, players, players.base, players.bonus, players.circumnavigates,
    players.goals, players.goals.between, players.goals.completed, players.goals.path, players.goals.points,
    players.goals.score, players.highest, players.loop, players.name, players.score, players.unplayed_pips,
    problems, provisional, table, table.deck, table.discards, table.face_up, table.goals_left, table.players,
    table.players.goals, table.players.hand, table.players.name, table.players.routes, table.players.unplayed,
    table.players.unplayed.large, table.players.unplayed.medium, table.players.unplayed.small, turn, winners]
  pay QD 6D 3D: [buys, buys.cost, buys.pay, buys.pips, buys.square, buys.suit, buys.value, buys.why, cannot_buy,
    hand, pack, pack.fingerprint, pack.path, pack.title, problems, why, why.clubs, why.diamonds, why.hearts,
    why.spades, worth, worth.clubs, worth.diamonds, worth.hearts, worth.spades]
  pay 2C --for Helium-Eridania: [buys, cannot_buy, cannot_buy.cost, cannot_buy.pips, cannot_buy.short_by, cannot_buy.square,
    hand, pack, pack.fingerprint, pack.path, pack.title, problems, why, why.clubs, why.diamonds, why.hearts,
    why.spades, worth, worth.clubs, worth.diamonds, worth.hearts, worth.spades]
  diff examples/barrakesh/pack.yaml barrakesh: [changes, changes.affects_play, changes.after, changes.aspect,
    changes.before, changes.how, changes.involves, changes.kind, changes.name, changes.old_path, changes.path,
    consequences, consequences.after, consequences.before, consequences.kind, consequences.name,
    consequences.path, consequences.text, files, pack, pack.fingerprint, pack.label, pack.path, pack.title,
    problems, since, since.fingerprint, since.label, since.path, since.title]
  playtest barrakesh --games 2 --compare barrakesh: [advice, bots, circled, circled.high, circled.low, circled.measure,
    circled.of, circled.rate, compare, compare.after, compare.answer, compare.before, compare.better, compare.changed,
    compare.consequences, compare.differences, compare.differences.first, compare.differences.measure,
    compare.differences.percent, compare.differences.second, compare.differences.within_chance, compare.edits,
    compare.label, compare.note, compare.report, compare.setup, compare.whole_game, compare.whole_game.after,
    compare.whole_game.before, compare.whole_game.measure, compare.whole_game.percent, compare.whole_game.subject,
    compare.whole_game.target, compare.whole_game.verdict, compare.worse, endings, faults, feel, feel.blocked,
    feel.blocked.high, feel.blocked.low, feel.blocked.measure, feel.blocked.of, feel.blocked.rate,
    feel.halfway_leader_wins, feel.halfway_leader_wins.high, feel.halfway_leader_wins.low,
    feel.halfway_leader_wins.measure, feel.halfway_leader_wins.of, feel.halfway_leader_wins.rate, feel.idle_turns,
    feel.idle_turns.high, feel.idle_turns.low, feel.idle_turns.measure, feel.idle_turns.of, feel.idle_turns.rate,
    feel.lead_changes, feel.lead_changes.high, feel.lead_changes.histogram, feel.lead_changes.low,
    feel.lead_changes.mean, feel.lead_changes.measure, feel.lead_changes.of, feel.lead_changes.sd,
    feel.longest_idle_run, feel.longest_idle_run.high, feel.longest_idle_run.histogram, feel.longest_idle_run.low,
    feel.longest_idle_run.mean, feel.longest_idle_run.measure, feel.longest_idle_run.of, feel.longest_idle_run.sd,
    files, finished, games, games_needed, goals, goals.between, goals.completed, goals.effect, goals.high, goals.kept,
    goals.low, goals.points, goals.win_rate, margin, margin.histogram, margin.mean, margin.sd, moves, never_in_play,
    never_in_play.goals, never_in_play.squares, notes, pack, pack.fingerprint, pack.path, pack.title, players, problems,
    rounds, rounds.histogram, rounds.mean, rounds.sd, seats, seats.high, seats.low, seats.win_rate, seconds, seed,
    squares, squares.claimed, squares.high, squares.low, squares.square, stalled, styles, styles.high, styles.low,
    styles.mean_score, styles.name, styles.seats, styles.win_rate, suits, suits.clubs, suits.diamonds, suits.hearts,
    suits.spades, too_few]
  kit barrakesh --only board,aids --format pdf: [components, components.aids, components.aids.sheets,
    components.board, components.board.collisions, components.board.crowding, components.board.detours,
    components.board.height_mm, components.board.panels, components.board.panels_allowed, components.board.parted_doubles,
    components.board.sheets, components.board.tangles, components.board.turn_degrees, components.board.turned_routes,
    components.board.width_mm, files, problems]
  validate colonists: [cards, demand, demand.air, demand.earth, demand.ether, demand.fire, demand.water,
    problems, supply, supply.air, supply.earth, supply.ether, supply.fire, supply.water, valid]
  score examples/colonists/position.yaml --content examples/colonists/pack.yaml: [ending, legal, pack, pack.fingerprint,
    pack.path, pack.title, players, players.basic_towers, players.domes, players.highest, players.name, players.score,
    players.upgraded_towers, problems, provisional, target, winners]
  check examples/colonists/three-players.yaml --content examples/colonists/pack.yaml: [ending, legal, moves_made,
    over, pack, pack.fingerprint, pack.path, pack.title, players, players.basic_towers, players.domes, players.highest,
    players.name, players.score, players.upgraded_towers, problems, provisional, table, table.bag, table.deck,
    table.dice, table.dice.green, table.dice.orange, table.dice.red, table.dice.white, table.discards, table.hand_limit,
    table.last_round, table.origin, table.phase, table.players, table.players.domes, table.players.hand, table.players.must_discard,
    table.players.name, table.players.owed, table.players.pawn, table.players.towers, table.players.towers.at,
    table.players.towers.colour, table.players.towers.upgraded, table.pool, table.pool.green, table.pool.orange,
    table.pool.red, table.pool.white, table.target, table.tiles, turn, winners]
  pay fire air: [buys, buys.building, buys.cost, buys.pay, cannot_buy, hand, pack, pack.fingerprint, pack.path,
    pack.title, problems, worth, worth.air, worth.earth, worth.ether, worth.fire, worth.water]
  pay fire --for red: [buys, cannot_buy, cannot_buy.building, cannot_buy.cost, hand, pack, pack.fingerprint,
    pack.path, pack.title, problems, worth, worth.air, worth.earth, worth.ether, worth.fire, worth.water]
  playtest colonists --games 2 --compare colonists: [advice, bots, compare, compare.after, compare.answer,
    compare.before, compare.better, compare.changed, compare.consequences, compare.differences,
    compare.differences.first, compare.differences.measure, compare.differences.percent, compare.differences.second,
    compare.differences.within_chance, compare.edits, compare.label, compare.note, compare.report, compare.setup,
    compare.whole_game, compare.whole_game.after, compare.whole_game.before, compare.whole_game.measure,
    compare.whole_game.percent, compare.whole_game.subject, compare.whole_game.target, compare.whole_game.verdict,
    compare.worse, endings, faults, feel, feel.blocked, feel.blocked.high, feel.blocked.low, feel.blocked.measure,
    feel.blocked.of, feel.blocked.rate, feel.halfway_leader_wins, feel.halfway_leader_wins.high,
    feel.halfway_leader_wins.low, feel.halfway_leader_wins.measure, feel.halfway_leader_wins.of,
    feel.halfway_leader_wins.rate, feel.idle_turns, feel.idle_turns.high, feel.idle_turns.low, feel.idle_turns.measure,
    feel.idle_turns.of, feel.idle_turns.rate, feel.lead_changes, feel.lead_changes.high, feel.lead_changes.histogram,
    feel.lead_changes.low, feel.lead_changes.mean, feel.lead_changes.measure, feel.lead_changes.of,
    feel.lead_changes.sd, feel.longest_idle_run, feel.longest_idle_run.high, feel.longest_idle_run.histogram,
    feel.longest_idle_run.low, feel.longest_idle_run.mean, feel.longest_idle_run.measure, feel.longest_idle_run.of,
    feel.longest_idle_run.sd, files, finished, games, games_needed, margin, margin.histogram, margin.mean, margin.sd,
    matching_dice, matching_dice.high, matching_dice.low, matching_dice.measure, matching_dice.of, matching_dice.rate,
    moves, never_in_play, never_in_play.buildings, never_in_play.cards, never_in_play.colours, never_in_play.towers,
    notes, pack, pack.fingerprint, pack.path, pack.title, players, problems, rounds, rounds.histogram, rounds.mean,
    rounds.sd, seats, seats.high, seats.low, seats.win_rate, seconds, seed, stalled, styles, styles.high, styles.low,
    styles.mean_score, styles.name, styles.seats, styles.win_rate, too_few, towers, towers.cards_each, towers.colour,
    towers.high, towers.low, towers.points_a_game, towers.win_rate, trades_a_game]
  playtest colonists --games 2 --rule target=3,4: [advice, bots, endings, faults, feel, feel.blocked, feel.blocked.high,
    feel.blocked.low, feel.blocked.measure, feel.blocked.of, feel.blocked.rate, feel.halfway_leader_wins,
    feel.halfway_leader_wins.high, feel.halfway_leader_wins.low, feel.halfway_leader_wins.measure,
    feel.halfway_leader_wins.of, feel.halfway_leader_wins.rate, feel.idle_turns, feel.idle_turns.high,
    feel.idle_turns.low, feel.idle_turns.measure, feel.idle_turns.of, feel.idle_turns.rate, feel.lead_changes,
    feel.lead_changes.high, feel.lead_changes.histogram, feel.lead_changes.low, feel.lead_changes.mean,
    feel.lead_changes.measure, feel.lead_changes.of, feel.lead_changes.sd, feel.longest_idle_run,
    feel.longest_idle_run.high, feel.longest_idle_run.histogram, feel.longest_idle_run.low, feel.longest_idle_run.mean,
    feel.longest_idle_run.measure, feel.longest_idle_run.of, feel.longest_idle_run.sd, files, finished, games,
    games_needed, margin, margin.histogram, margin.mean, margin.sd, matching_dice, matching_dice.high,
    matching_dice.low, matching_dice.measure, matching_dice.of, matching_dice.rate, moves, never_in_play,
    never_in_play.buildings, never_in_play.cards, never_in_play.colours, never_in_play.towers, notes, pack,
    pack.fingerprint, pack.path, pack.title, players, problems, rounds, rounds.histogram, rounds.mean, rounds.sd, seats,
    seats.high, seats.low, seats.win_rate, seconds, seed, stalled, styles, styles.high, styles.low, styles.mean_score,
    styles.name, styles.seats, styles.win_rate, sweep, sweep.answer, sweep.figures, sweep.figures.measure,
    sweep.figures.percent, sweep.figures.target, sweep.figures.values, sweep.figures.verdicts, sweep.fixed, sweep.note,
    sweep.own, sweep.switch, sweep.values, sweep.values.better, sweep.values.changed, sweep.values.report,
    sweep.values.value, sweep.values.worse, too_few, towers, towers.cards_each, towers.colour, towers.high, towers.low,
    towers.points_a_game, towers.win_rate, trades_a_game]
  playtest examples/barrakesh/pack.yaml --records examples/barrakesh: [advice, circled, circled.high, circled.low,
    circled.measure, circled.of, circled.rate, editions, editions.name, editions.pack, editions.pack.fingerprint,
    editions.pack.path, editions.pack.title, editions.report, endings, faults, feel, feel.blocked, feel.blocked.high,
    feel.blocked.low, feel.blocked.measure, feel.blocked.of, feel.blocked.rate, feel.halfway_leader_wins,
    feel.halfway_leader_wins.high, feel.halfway_leader_wins.low, feel.halfway_leader_wins.measure,
    feel.halfway_leader_wins.of, feel.halfway_leader_wins.rate, feel.idle_turns, feel.idle_turns.high,
    feel.idle_turns.low, feel.idle_turns.measure, feel.idle_turns.of, feel.idle_turns.rate, feel.lead_changes,
    feel.lead_changes.high, feel.lead_changes.histogram, feel.lead_changes.low, feel.lead_changes.mean,
    feel.lead_changes.measure, feel.lead_changes.of, feel.lead_changes.sd, feel.longest_idle_run,
    feel.longest_idle_run.high, feel.longest_idle_run.histogram, feel.longest_idle_run.low, feel.longest_idle_run.mean,
    feel.longest_idle_run.measure, feel.longest_idle_run.of, feel.longest_idle_run.sd, files, finished, games,
    games_needed, games_with_bots, games_with_margin, games_with_moves, games_with_seats, goals, goals.between,
    goals.completed, goals.effect, goals.high, goals.kept, goals.low, goals.points, goals.win_rate, left_out,
    left_out.column, left_out.file, left_out.line, left_out.message, left_out.rule, left_out.severity, left_out.sheet,
    margin, margin.histogram, margin.mean, margin.sd, moves, never_in_play, never_in_play.goals, never_in_play.squares,
    notes, pack, pack.fingerprint, pack.path, pack.title, players, problems, problems.column, problems.file,
    problems.line, problems.message, problems.rule, problems.severity, problems.sheet, records, records.bots,
    records.file, records.kind, rounds, rounds.histogram, rounds.mean, rounds.sd, seats, seats.high, seats.low,
    seats.win_rate, seconds, squares, squares.claimed, squares.high, squares.low, squares.square, stalled, suits,
    suits.clubs, suits.diamonds, suits.hearts, suits.spades, too_few]
  playtest examples/colonists/pack.yaml --records examples/colonists: [advice, built, built.by_a_player,
    built.by_a_player.basic_towers, built.by_a_player.domes, built.by_a_player.upgraded_towers, built.by_the_winner,
    built.by_the_winner.basic_towers, built.by_the_winner.domes, built.by_the_winner.upgraded_towers,
    built.tiles_a_game, built.towers, built.towers.colour, built.towers.towers_a_game, editions, editions.name,
    editions.pack, editions.pack.fingerprint, editions.pack.path, editions.pack.title, editions.report, endings, faults,
    feel, feel.blocked, feel.blocked.high, feel.blocked.low, feel.blocked.measure, feel.blocked.of, feel.blocked.rate,
    feel.halfway_leader_wins, feel.halfway_leader_wins.high, feel.halfway_leader_wins.low,
    feel.halfway_leader_wins.measure, feel.halfway_leader_wins.of, feel.halfway_leader_wins.rate, feel.idle_turns,
    feel.idle_turns.high, feel.idle_turns.low, feel.idle_turns.measure, feel.idle_turns.of, feel.idle_turns.rate,
    feel.lead_changes, feel.lead_changes.high, feel.lead_changes.histogram, feel.lead_changes.low,
    feel.lead_changes.mean, feel.lead_changes.measure, feel.lead_changes.of, feel.lead_changes.sd,
    feel.longest_idle_run, feel.longest_idle_run.high, feel.longest_idle_run.histogram, feel.longest_idle_run.low,
    feel.longest_idle_run.mean, feel.longest_idle_run.measure, feel.longest_idle_run.of, feel.longest_idle_run.sd,
    files, finished, games, games_needed, games_with_bots, games_with_margin, games_with_moves, games_with_seats,
    left_out, left_out.column, left_out.file, left_out.line, left_out.message, left_out.rule, left_out.severity,
    left_out.sheet, margin, margin.histogram, margin.mean, margin.sd, matching_dice, matching_dice.high,
    matching_dice.low, matching_dice.measure, matching_dice.of, matching_dice.rate, moves, never_in_play,
    never_in_play.buildings, never_in_play.cards, never_in_play.colours, never_in_play.towers, notes, pack,
    pack.fingerprint, pack.path, pack.title, players, problems, problems.column, problems.file, problems.line,
    problems.message, problems.rule, problems.severity, problems.sheet, records, records.bots, records.file,
    records.kind, rounds, rounds.histogram, rounds.mean, rounds.sd, seats, seats.high, seats.low, seats.win_rate,
    seconds, stalled, too_few, towers, towers.cards_each, towers.colour, towers.high, towers.low, towers.points_a_game,
    towers.win_rate, trades_a_game]
  kit colonists --only board,aids --format pdf: [components, components.aids, components.aids.sheets,
    components.board, components.board.sheets, components.board.tiles, files, problems]
  validate missing: [problems, problems.column, problems.file, problems.line, problems.message, problems.rule,
    problems.severity, problems.sheet, valid]
  check examples/barrakesh/two-players.yaml --content barrakesh --force: [ending, fault, legal, move, moves_made,
    over, pack, pack.fingerprint, pack.path, pack.title, players, problems, problems.column, problems.file,
    problems.line, problems.message, problems.rule, problems.severity, problems.sheet, provisional, table, turn,
    winners]
  moves examples/barrakesh/two-players.yaml --content barrakesh --force: [ending, fault, legal, move, moves,
    over, pack, pack.fingerprint, pack.path, pack.title, problems, problems.column, problems.file, problems.line,
    problems.message, problems.rule, problems.severity, problems.sheet, turn]
  moves examples/colonists/three-players.yaml --content examples/colonists/pack.yaml: [ending, legal, moves,
    over, pack, pack.fingerprint, pack.path, pack.title, problems, turn]
  score examples/colonists/position.yaml --content examples/colonists/pack.yaml --picture table.pdf: [ending,
    legal, pack, pack.fingerprint, pack.path, pack.title, picture, players, players.basic_towers, players.domes,
    players.highest, players.name, players.score, players.upgraded_towers, problems, provisional, target, winners]
  score --template: [files, problems, template]
  tune --games 2 --rounds 2 --jobs 1: [after, after.imbalance, after.tables, after.tables.best_style, after.tables.easiest_goal,
    after.tables.hardest_goal, after.tables.last_pyramid, after.tables.players, after.tables.rarest_square,
    after.tables.seat_gap, after.tables.suit_gap, before, before.imbalance, before.tables, before.tables.best_style,
    before.tables.easiest_goal, before.tables.hardest_goal, before.tables.last_pyramid, before.tables.players,
    before.tables.rarest_square, before.tables.seat_gap, before.tables.suit_gap, better, changes, files, games,
    problems, proposed_goals]
  inventory --stashes rainbow --piecepack basic: [command, game, game.colours, game.piecepacks, game.players,
    missing, players, problems, problems.column, problems.file, problems.line, problems.message, problems.rule,
    problems.severity, problems.sheet, set_aside, stand_in_dice]
  new mine: [files, problems]
  schema: [problems, schema]
  calibrate: [files, problems]
  export tts colonists --piecepacks 1: [components, files, problems]
  box barrakesh --format pdf: [components, components.box, components.box.boxes, components.box.depth_mm,
    components.box.height_mm, components.box.sheets, components.box.width_mm, files, problems]
