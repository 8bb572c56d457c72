mod chats;
mod solves;
