/** Gives `ada` a won solo game, with its result and a report from elsewhere, `perDay` times on each of `days` days. */
export async function addLongHistory({ ada, database }, days: number, perDay = 1) {
  await ada.winSolo(4);
  const copies = `(with recursive r(n) as (select 0 union all select n + 1 from r where n < ${days * perDay - 1}) select n from r) as r`;
  const [{ day: today, id }] = await database.sql('select day, id from games');
  const day = `${today - days} + n / ${perDay}`;
  const game = `case when n % ${perDay} = 0 then 'solo' else 'game' || (n % ${perDay}) end`;
  await database.transaction((tx) =>
    tx.executeScript(`
      create temporary table copied as select games.*, n from games cross join ${copies};
      update copied set id = 'old' || n, day = ${day}, opened_at = opened_at - ${days * perDay} + n;
      alter table copied drop column n;
      insert into games select * from copied;
      drop table copied;
      insert into players select 'ada', id from games where id <> '${id}';
      insert into results (server_id, member_id, day, game, won, score, hard)
        select 'guild', 'ada', ${day}, ${game}, 1, 4, 0 from ${copies};
      insert into reports (server_id, player, day, game, summary_at, weight, written_at, score, hard)
        select 'guild', 'ada', ${day}, 'nyt', n % ${perDay}, 1, 0, 4, 0 from ${copies};`),
  );
}
