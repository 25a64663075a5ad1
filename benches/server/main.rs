//! Benchmarks of the whole server. Most compare it with a baseline, in alternating rounds. Run them
//! with `benches/run`, which installs wrk and starts PostgreSQL.

mod bulk;
mod ceiling;
mod fast_path;
mod lanes;
mod leagues;
mod load;
mod pgbench;
mod scale;
mod season;
mod servers;
mod speed;
mod tournament;
mod upgrade;
mod uploads;
mod waits;
mod watchers;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[tokio::main]
async fn main() -> Result {
    if let Ok(body) = std::env::var(ceiling::BODY) {
        return ceiling::send_constant(body).await;
    }
    if let Ok(notation) = std::env::var(ceiling::GAME) {
        return ceiling::send_scoreboard(notation).await;
    }
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let all = "reads rolls odds sqlite postgres lanes fast_path scale watchers bulk leagues uploads season tournament upgrade";
    let all = Vec::from_iter(all.split(' ').map(String::from));
    for part in if named.is_empty() { &all[..] } else { &named } {
        match part.as_str() {
            "reads" => speed::reads().await,
            "rolls" => speed::rolls().await,
            "odds" => speed::odds().await,
            "sqlite" => speed::sqlite().await,
            "postgres" => speed::postgres().await,
            "lanes" => lanes::run().await,
            "fast_path" => fast_path::run().await,
            "upgrade" => upgrade::run().await,
            "scale" => scale::run().await,
            "season" => season::run().await,
            "tournament" => tournament::run().await,
            "bulk" => bulk::run().await,
            "leagues" => leagues::run().await,
            "uploads" => uploads::run().await,
            "watchers" => watchers::run().await,
            _ => Err(format!("the parts are {all:?}").into()),
        }?;
    }
    Ok(())
}
