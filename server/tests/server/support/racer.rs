use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use huarong::{
    encoding::codec,
    features::contests::live::protocol::{
        Code, Plan, Refusal, Reply, Request, RoomView, RoundView, Secret, VERSION,
    },
    puzzle::{Board, Direction},
    solver::lessons,
};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{self, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// One person's socket to a room.
pub struct Racer {
    pub socket: Socket,
    pub secret: Secret,
    pub view: RoomView,
}

pub fn new_secret() -> Secret {
    let mut secret = Secret::default();
    getrandom::fill(&mut secret).unwrap();
    secret
}

pub fn plan(side: u8) -> Plan {
    Plan { title: "Race".into(), side, deal: "easy".into(), board_count: 1, seconds: 600 }
}

/// `url` is the site's.
pub async fn dial(
    url: &str,
    version: u32,
    headers: &[(&'static str, &str)],
) -> tungstenite::Result<Socket> {
    let url = format!("{}api/v1/rooms?version={version}", url.replace("http", "ws"));
    let mut request = url.into_client_request()?;
    request.headers_mut().extend(headers.iter().map(|(name, value)| {
        (tungstenite::http::HeaderName::from_static(name), value.parse().unwrap())
    }));
    let config = WebSocketConfig::default().read_buffer_size(4096);
    Ok(connect_async_with_config(request, Some(config), true).await?.0)
}

pub async fn send(socket: &mut Socket, request: &Request) {
    socket.send(Message::binary(codec::to_bytes(request))).await.unwrap();
}

/// The next reply that is no ping. The limit only ends a hang.
pub async fn hear(socket: &mut Socket) -> Reply {
    let hearing = async {
        loop {
            match codec::from_bytes(&socket.next().await.unwrap().unwrap().into_data()).unwrap() {
                Reply::Ping(number) => send(socket, &Request::Pong(number)).await,
                reply => return reply,
            }
        }
    };
    timeout(Duration::from_mins(2), hearing).await.unwrap()
}

impl Racer {
    pub async fn greet(mut socket: Socket, greeting: Request) -> Result<Self, Refusal> {
        let (Request::Open(secret, _) | Request::Enter(secret, _)) = greeting else { panic!() };
        send(&mut socket, &greeting).await;
        match hear(&mut socket).await {
            Reply::View(view, _) => Ok(Self { socket, secret, view: *view }),
            Reply::Refused(refusal) => Err(refusal),
            other => panic!("{other:?}"),
        }
    }

    pub async fn organise(url: &str, plan: Plan) -> Self {
        let socket = dial(url, VERSION, &[]).await.unwrap();
        Self::greet(socket, Request::Open(new_secret(), plan)).await.unwrap()
    }

    pub async fn enter(url: &str, code: Code, secret: Secret) -> Result<Self, Refusal> {
        Self::greet(dial(url, VERSION, &[]).await.unwrap(), Request::Enter(secret, code)).await
    }

    pub async fn join(url: &str, code: Code, name: &str) -> Self {
        let mut racer = Self::enter(url, code, new_secret()).await.unwrap();
        racer.ask(Request::Join(name.into())).await.unwrap();
        racer
    }

    /// The same person, on a new socket.
    pub async fn again(&self, url: &str) -> Self {
        Self::enter(url, self.view.code, self.secret).await.unwrap()
    }

    /// Takes in one reply, and returns it if it answers a request.
    pub async fn listen(&mut self) -> Option<Result<(), Refusal>> {
        match hear(&mut self.socket).await {
            Reply::View(view, _) => self.view = *view,
            Reply::Refused(refusal) => return Some(Err(refusal)),
            _ => return Some(Ok(())),
        }
        None
    }

    pub async fn ask(&mut self, request: Request) -> Result<(), Refusal> {
        send(&mut self.socket, &request).await;
        loop {
            if let Some(answer) = self.listen().await {
                return answer;
            }
        }
    }

    pub async fn until(&mut self, is_so: impl Fn(&RoundView) -> bool) -> RoundView {
        loop {
            match &self.view.round {
                Some(round) if is_so(round) => return round.clone(),
                _ => _ = self.listen().await,
            }
        }
    }

    /// Waits for the countdown to end.
    pub async fn board(&mut self, round: u32) -> Board {
        let round = self.until(|it| it.number == round && it.seed.is_some()).await;
        self.view.plan.contest(round.seed.unwrap()).setup().start().clone()
    }

    pub async fn slide(&mut self, round: u32, moves: &[Direction], clock_ms: u32) {
        let slides = moves.iter().map(|&direction| (direction as u8, 1)).collect();
        send(&mut self.socket, &Request::Slides { round, slides, clock_ms }).await;
    }

    pub async fn finish(&mut self, round: u32) {
        let moves = solution(&self.board(round).await);
        self.slide(round, &moves, 1).await;
    }
}

pub fn solution(board: &Board) -> Vec<Direction> {
    lessons(board).flat_map(|lesson| lesson.moves).collect()
}
